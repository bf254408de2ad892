// The light-or-dark switch. The theme's main.html reads the choice back before the first paint.
const KEY = "fightbook:1:theme";
const root = document.documentElement;
const device = matchMedia("(prefers-color-scheme: dark)");
const button = document.querySelector("[data-theme-switch]");

function isDark() {
  return root.dataset.theme === "dark" || (root.dataset.theme !== "light" && device.matches);
}

function showState() {
  button?.setAttribute("aria-pressed", isDark());
}

button?.addEventListener("click", () => {
  const dark = !isDark();
  // Going back to what the device asks for means following the device again.
  root.dataset.theme = dark === device.matches ? "" : dark ? "dark" : "light";
  showState();
  try {
    localStorage.setItem(KEY, root.dataset.theme);
  } catch {
    // With storage blocked, the choice lasts until the tab is reloaded.
  }
});
device.addEventListener("change", showState);
showState();
