// Until main.js has come: marks the Roll button that is tapped, for main.js to roll, and offers to load it again.
{
  let tapped;
  let failed;
  const showWaiting = (isWaiting) => {
    document.getElementById("fb-unloaded").hidden = isWaiting;
    if (isWaiting) tapped?.setAttribute("aria-busy", true);
    else tapped?.removeAttribute("aria-busy");
  };
  const onError = ({ target }) => {
    if (!target.src?.endsWith("fightbook/main.js")) return;
    failed = target.src;
    showWaiting(false);
  };
  addEventListener("error", onError, true);
  addEventListener("click", ({ target }) => {
    if (window.fightbook || !target.closest("[data-roll], #fb-unloaded button")) return;
    tapped?.removeAttribute("aria-busy");
    tapped = target.closest("[data-roll]") ?? tapped;
    tapped?.setAttribute("aria-busy", true);
    if (!failed) return;
    showWaiting(true);
    document.head.append(Object.assign(document.createElement("script"), { src: failed }));
    failed = null;
  });
}
