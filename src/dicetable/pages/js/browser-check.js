// In old syntax, and no module, so that a browser that can run nothing else still says why.
(function () {
  var script = /** @type {HTMLElement} */ (document.querySelector("script[data-needs]"));
  var lacks = String(script.getAttribute("data-needs"))
    .split(" ")
    .some(function (name) {
      return !(/** @type {any} */ (window)[name]);
    });
  // :has() came with the oldest supported version of each browser.
  var isOld = lacks || !window.CSS || !CSS.supports("selector(:has(a))");
  var when = location.protocol === "file:" ? "file" : isOld && "old";
  var sentence = document.querySelector("[data-when=" + when + "]");
  var page = document.getElementById("page");
  if (!sentence || !page) return;
  page.appendChild(sentence);
  document.documentElement.setAttribute("data-cannot-start", "");
})();
