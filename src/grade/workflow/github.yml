# Grades the solutions on every push. Written by `kata init-ci`; edit freely.
name: kata
on: [push, pull_request]

permissions:
  contents: read

env:
  KATA_SOURCE: @SOURCE@
  KATA_REVISION: @REVISION@

defaults:
  run:
    shell: bash

jobs:
  grade:
    runs-on: ubuntu-latest
    timeout-minutes: 60
+    strategy:
+      fail-fast: false
+      matrix:
+        shard: @MATRIX@
+    env:
+      SHARD: ${{ matrix.shard }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Find kata's version
        id: kata
        run: |
          version=$(@VERSION@)
          echo "version=${version:-$KATA_REVISION}" >> "$GITHUB_OUTPUT"
      - uses: actions/cache/restore@v5
        id: cache
        with:
          path: ~/.kata
          key: kata-${{ runner.os }}-${{ steps.kata.outputs.version }}
      - name: Install kata
        if: steps.cache.outputs.cache-hit != 'true'
        env:
          VERSION: ${{ steps.kata.outputs.version }}
        run: cargo install --locked --root ~/.kata @INSTALL@
      # Saved now, so that a failing grade does not cost another install.
      - uses: actions/cache/save@v5
        if: steps.cache.outputs.cache-hit != 'true'
        with:
          path: ~/.kata
          key: ${{ steps.cache.outputs.cache-primary-key }}
      # The image has Rust and C++.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.x"
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "21"
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
          package-manager-cache: false
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - name: Fetch the libraries
        # If one is missing, only the files that need it go unjudged.
        continue-on-error: true
        run: |
          @GODS@
          ~/.kata/bin/kata doctor --install
      - name: Grade
        run: |
          ~/.kata/bin/kata grade @GRADE@
      - name: Publish the reports
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
-          name: kata-reports
+          name: kata-shard-${{ matrix.shard }}
          path: reports
          overwrite: true
+
+  gather:
+    needs: grade
+    if: ${{ !cancelled() }}
+    runs-on: ubuntu-latest
+    steps:
+      - uses: actions/download-artifact@v7
+        with:
+          pattern: kata-shard-*
+          merge-multiple: true
+          path: reports
+      - name: Gather the reports
+        run: |
+          @GATHER@
+      - uses: actions/upload-artifact@v6
+        with:
+          name: kata-reports
+          path: reports
+          overwrite: true
+      - name: Fail if a shard did
+        if: needs.grade.result != 'success'
+        run: exit 1
