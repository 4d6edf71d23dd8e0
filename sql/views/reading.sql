-- What lets a reader keep the days that it has read, and read again only those that a write has changed.

-- Over any span of days, the sums of these two columns change whenever a reconciled row in that span may have.
-- A row's stamp numbers the transaction that wrote it, so rows cannot be replaced without raising the sum. It is
-- `xmin` by way of `age`, since that type has no quick cast.
CREATE VIEW reconciled_stamp AS
SELECT day, count(*) AS row_count, count(*) * (SELECT age('3'::xid)) - sum(age(xmin)) AS stamp
FROM (
    SELECT day, xmin FROM feed_day
    UNION ALL SELECT day, xmin FROM feed_night
    UNION ALL SELECT day, xmin FROM feed_food
    UNION ALL SELECT day, xmin FROM feed_lost_food
    UNION ALL SELECT day, xmin FROM feed_tag
    UNION ALL SELECT day, xmin FROM session
    UNION ALL SELECT day, xmin FROM lift_set
    UNION ALL SELECT day, xmin FROM day_mark
    UNION ALL SELECT day, xmin FROM tag_mark
) written
GROUP BY day
UNION ALL
-- A view that lets one day bear on another must show here, with a digest of what it says.
SELECT day, 1, ('x' || md5(said))::bit(48)::bigint
FROM (
    SELECT day, f::text FROM food_flag f WHERE flag IS NOT NULL
    UNION ALL
    SELECT day, (f, day <= (TABLE reconciled_complete_through) + 1)::text FROM fasted_day f
) from_other_days (day, said);

-- A change to one of these bears on every day. A new one bears only on the days that come with it.
CREATE VIEW reconciled_rule AS
SELECT f::text AS rule FROM feed f
UNION ALL
SELECT m::text FROM metric m;

CREATE VIEW reconciled_metric_kind AS
SELECT name, unit, rule, zero_is_gap, follows FROM metric;

-- Sources are listed even where they lost the day. Picking every day's winner would take far longer.
CREATE VIEW reconciled_source_day AS
SELECT metric, day, source, priority FROM eligible_day JOIN feed ON name = feed
UNION ALL
-- A fast that is marked after the data ends does not make it any newer.
SELECT metric, day, source, 0 FROM fasted_day WHERE day <= (TABLE reconciled_complete_through) + 1;
