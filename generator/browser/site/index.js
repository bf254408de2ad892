import "./focus.js";
import "./navigation.js";
import "./previews.js";
import "./theme.js";
import "./words.js";
