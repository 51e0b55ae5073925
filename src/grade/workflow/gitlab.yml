# Grades the solutions on every push. Written by `kata init-ci`; edit freely.
kata:
  image: rust:latest
+  parallel: @SHARDS@
  variables:
    KATA_SOURCE:
      value: @SOURCE@
      expand: false
    KATA_REVISION:
      value: @REVISION@
      expand: false
  cache:
    key: kata
    paths: [.kata]
    when: always
  script:
    - apt-get update -qq
    - apt-get install -qq --no-install-recommends default-jdk-headless g++ golang-go nodejs npm python3 python3-pip
    - |
      VERSION=$(@VERSION@)
      VERSION=${VERSION:-$KATA_REVISION}
      if [ "$(cat .kata/version 2>/dev/null)" != "$VERSION" ]; then
        cargo install --locked --force --root .kata @INSTALL@
        echo "$VERSION" > .kata/version
      fi
    # If a library is missing, only the files that need it go unjudged.
    - |
      @GODS@
      .kata/bin/kata doctor --install || true
    - |
+      SHARD=$CI_NODE_INDEX
      .kata/bin/kata grade @GRADE@
  artifacts:
    when: always
    paths: [reports]
-    reports:
-      junit: reports/junit.xml
+
+kata-reports:
+  image: rust:latest
+  needs: [kata]
+  when: always
+  script:
+    - |
+      @GATHER@
+  artifacts:
+    paths: [reports]
+    reports:
+      junit: reports/junit.xml
