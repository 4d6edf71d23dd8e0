"""What holds for people in general."""

# The energy in a kilogram of weight change. Less in the very lean, which the person's fitted intake response absorbs.
KCAL_PER_KG = 7700.0

# A lighter body burns less: 22 to 26 kcal a day for each kilogram.
ADAPTATION_KCAL_PER_KG = 24.0

# The share of a change in intake that expenditure follows: digestion takes a tenth, and movement adapts as much again.
INTAKE_RESPONSE = 0.2
