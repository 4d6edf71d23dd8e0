CREATE VIEW reconciled_session AS
SELECT day, started, activity, minutes, distance_km, energy_kcal, heart_rate_bpm, source
FROM session
WHERE day < (TABLE today);

-- Warm-ups and planned sets that were never done are not work. Zero reps is work that failed.
CREATE VIEW reconciled_set AS
SELECT day, started, position, lift, reps, planned_reps, weight_kg, reps = 0 AS failed, source
FROM lift_set
WHERE day < (TABLE today) AND NOT warmup AND reps IS NOT NULL;
