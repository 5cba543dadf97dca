// All the tests run in one process, so that they share one browser.

import "./make.js";
import "./solve.js";
import "./play.js";
import "./files.js";
