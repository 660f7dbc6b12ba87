// A real character's views on a laptop's screen, beside its text and the Explorer. The parts share one VS Code.

import './laptop/reading.mjs';
import './laptop/playing.mjs';
import './laptop/editing.mjs';
