"""Liftosaur's built-in exercises. It names the equipment only when that is not the exercise's usual one."""

_BY_EQUIPMENT = {
    "Barbell": """Behind The Neck Press; Bench Press; Bench Press Close Grip; Bench Press Wide Grip; Bent Over Row;
        Box Squat; Chest-Supported Row; Clean; Clean and Jerk; Deadlift; Deadlift High Pull; Decline Bench Press;
        Deficit Deadlift; Front Squat; Good Morning; Hack Squat; Hang Clean; Hang Snatch; Hip Thrust;
        Incline Bench Press; Incline Bench Press Wide Grip; Jump Squat; Legs Up Bench Press; Lunge; Overhead Press;
        Overhead Squat; Pendlay Row; Power Clean; Power Snatch; Press Under; Reverse Wrist Curl;
        Safety Squat Bar Squat; Seated Calf Raise; Seated Overhead Press; Single Leg Calf Raise;
        Sling Shot Bench Press; Snatch Pull; Split Jerk; Squat; Stiff Leg Deadlift; Straight Leg Deadlift;
        Sumo Deadlift; Sumo Deadlift High Pull; Thruster; Wrist Curl; Zercher Squat""",
    "Dumbbell": """Arnold Press; Around The World; Bent Over One Arm Row; Bicep Curl; Bulgarian Split Squat; Chest Fly;
        Chest Press; Concentration Curl; Farmers Walk; Front Raise; Glute Bridge; Goblet Squat; Hammer Curl;
        Incline Chest Fly; Incline Chest Press; Incline Curl; Incline Row; Iso-Lateral Chest Press; Iso-Lateral Row;
        Lateral Raise; Lying Bicep Curl; Preacher Curl; Pullover; Reverse Curl; Reverse Fly;
        Reverse Grip Concentration Curl; Reverse Lunge; Romanian Deadlift; Seated Front Raise;
        Seated Palms Up Wrist Curl; Shoulder Press; Shoulder Press Parallel Grip; Shrug; Side Bend; Single Leg Deadlift;
        Snatch; Split Squat; Standing Calf Raise; Step up; Triceps Extension; Upright Row""",
    "Cable": """Cable Crossover; Cable Crunch; Cable Kickback; Cable Pull Through; Cable Twist; Glute Kickback;
        Lat Pulldown; Reverse Lat Pulldown; Seated Row; Seated Wide Grip Row; Standing Row; Standing Row Close Grip;
        Standing Row Rear Delt With Rope; Standing Row Rear Delt, Horizontal, With Rope; Standing Row V-Bar;
        Triceps Pushdown""",
    "Leverage Machine": """Back Extension; Calf Press on Leg Press; Calf Press on Seated Leg Press; Elliptical Machine;
        High Row; Hip Abductor; Hip Adductor; Leg Curl; Leg Extension; Leg Press; Lying Leg Curl; Pec Deck;
        Seated Leg Curl; Seated Leg Press; T Bar Row""",
    "Bodyweight": """Ab Wheel; Battle Ropes; Bench Dip; Bicycle Crunch; Box Jump; Burpee; Chest Dip; Chin Up;
        Cross Body Crunch; Crunch; Cycling; Decline Crunch; Flat Knee Raise; Flat Leg Raise; Glute Bridge March;
        Handstand Push Up; Hanging Leg Raise; High Knee Skips; Inverted Row; Jackknife Sit Up; Jump Rope;
        Kipping Pull Up; Knee Raise; Knees to Elbows; Mountain Climber; Muscle Up; Oblique Crunch; Pistol Squat; Plank;
        Pull Up; Push Up; Reverse Crunch; Reverse Plank; Rowing; Russian Twist; Side Crunch; Side Hip Abductor;
        Side Lying Clam; Side Plank; Single Leg Bridge; Single Leg Glute Bridge Bent Knee;
        Single Leg Glute Bridge On Bench; Single Leg Glute Bridge Straight Leg; Single Leg Hip Thrust; Sissy Squat;
        Sit Up; Superman; Toes To Bar; Torso Rotation; Triceps Dip; V Up; Wide Pull Up; Wrist Roller""",
    "Band": "Face Pull; Kneeling Pulldown; Reverse Hyperextension; Squat Row",
    "Kettlebell": "Kettlebell Swing; Kettlebell Turkish Get Up; Push Press",
    "EZ Bar": "Skullcrusher",
    "Medicine Ball": "Ball Slams",
    "Trap Bar": "Trap Bar Deadlift",
}

LIFTOSAUR = "Liftosaur"
USUAL_EQUIPMENT = {name.strip(): equipment for equipment, names in _BY_EQUIPMENT.items() for name in names.split(";")}


def short_name(name: str) -> str:
    """`Squat, Barbell` is `Squat`, and `Squat, Dumbbell` stays."""
    exercise, _, equipment = name.rpartition(", ")
    return exercise if USUAL_EQUIPMENT.get(exercise) == equipment else name
