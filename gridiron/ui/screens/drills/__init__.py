"""The drills: their ladder, a drill's briefing, and the game screen with goals and a result."""
