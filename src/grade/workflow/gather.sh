cd reports
awk 'FNR > 1 || NR == 1' shard-*.csv > grades.csv
cat shard-*.md > grades.md
{
  echo '<?xml version="1.0" encoding="UTF-8"?><testsuites name="kata">'
  grep -hv -e '^<?xml' -e '^</*testsuites' shard-*.xml
  echo '</testsuites>'
} > junit.xml
rm shard-*
