// Notes what kind of browser this is, and tells one that is too old what to do.
// It is a classic script in old syntax, which any can run.
(function () {
  var script = /** @type {HTMLElement} */ (document.querySelector("script[data-needs]"));
  var root = document.documentElement;
  var agent = navigator.userAgent;
  // An iPad calls itself a Mac.
  var isIos =
    /iPhone|iPad|iPod/.test(agent) || (/Macintosh/.test(agent) && navigator.maxTouchPoints > 1);
  var isInApp =
    /; wv\)|FBAN|FBAV|Instagram|MicroMessenger|Snapchat| Line\//.test(agent) ||
    (isIos && !/Safari\//.test(agent) && !(/** @type {any} */ (navigator).standalone));
  if (isIos) root.setAttribute("data-ios", "");
  if (isInApp) root.setAttribute("data-in-app", "");

  var lacks = String(script.getAttribute("data-needs"))
    .split(" ")
    .some(function (name) {
      return !(/** @type {any} */ (window)[name]);
    });
  // :has() came with the oldest version of each browser that a server's pages support.
  var isOld = lacks || !window.CSS || !CSS.supports("selector(:has(a))");
  // Every browser on iOS is as old as the system, so no other would help there.
  var cure = isIos ? "update_ios" : isInApp ? "open_in_browser" : "update_browser";
  root.setAttribute("data-cure", cure);
  var when = location.protocol === "file:" ? "file" : isOld && cure;
  var sentence = document.querySelector("[data-when=" + when + "]");
  var page = document.getElementById("page");
  if (!sentence || !page) return;
  page.appendChild(sentence);
  root.setAttribute("data-cannot-start", "");

  var code = navigator.language.split("-")[0];
  if (when === "file" || code === "en") return;
  var asking = new XMLHttpRequest();
  asking.open(
    "GET",
    String(script.getAttribute("src")).replace(/js\/[^/]*$/, "languages/") + code + ".json",
  );
  asking.onload = function () {
    if (asking.status !== 200 || !sentence) return;
    var words = JSON.parse(asking.responseText).pageRefusals[cure];
    sentence.textContent = words.replace("{version}", script.getAttribute("data-ios"));
    sentence.setAttribute("lang", code);
    sentence.setAttribute("dir", "auto");
  };
  asking.send();
})();
