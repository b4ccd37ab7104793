// Tells a browser that is too old so. It is a classic script in old syntax, which any can run.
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

  var code = navigator.language.split("-")[0];
  if (when !== "old" || code === "en") return;
  var asking = new XMLHttpRequest();
  asking.open(
    "GET",
    String(script.getAttribute("src")).replace(/js\/[^/]*$/, "languages/") + code + ".json",
  );
  asking.onload = function () {
    if (asking.status !== 200 || !sentence) return;
    sentence.textContent = JSON.parse(asking.responseText).pageRefusals.engine_unsupported;
    sentence.setAttribute("lang", code);
    sentence.setAttribute("dir", "auto");
  };
  asking.send();
})();
