// Loads the page again if a script or a style sheet fails or stalls, since a browser never asks
// twice for a module. What did arrive is in the cache. The server writes this into each page.

{
  const ASK_EVERY_MS = 1500;
  const STALLED_MS = 20000;
  let asking = 0;

  // Reloading while the console is out of reach would leave only the browser's error page.
  const reloadOnceItAnswers = () => {
    asking ||= setInterval(async () => {
      const answer = await fetch(location.href).catch(() => null);
      if (!answer || ![200, 404].includes(answer.status)) return;
      clearInterval(asking);
      location.reload();
    }, ASK_EVERY_MS);
  };

  const stalled = setTimeout(reloadOnceItAnswers, STALLED_MS);
  addEventListener("DOMContentLoaded", () => clearTimeout(stalled));
  addEventListener(
    "error",
    ({ target }) => {
      if (target instanceof Element && target.matches("script, [rel=stylesheet]")) {
        reloadOnceItAnswers();
      }
    },
    true,
  );
}
