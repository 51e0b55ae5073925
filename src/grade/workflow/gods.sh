for version in @v1.18.1 /v2@v2.0.0-alpha; do
  (cd / && go mod download "github.com/emirpasic/gods$version") || true
done
