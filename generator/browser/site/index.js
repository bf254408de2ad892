import "./navigation.js";
import "./previews.js";
import "./theme.js";
