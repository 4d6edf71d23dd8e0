"""The limits by which several accounts of one day or night are weighed, within an export or between them."""

# A record this long is a total for the day, as Garmin writes them. Records that cover this much fill the day.
WHOLE_DAY_SECONDS = 22 * 3600
# A source with under this share of another's account missed that day or night, whatever its rank.
MISSED_BELOW_SHARE = 0.5
