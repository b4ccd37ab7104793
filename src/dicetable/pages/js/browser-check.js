// In old syntax, and no module, so that a browser that can run nothing else still says why.
(function () {
  var needs = ["WebAssembly", "Worker", "BroadcastChannel", "HTMLDialogElement", "structuredClone"];
  var isOld = needs.some(function (name) {
    return !(/** @type {any} */ (window)[name]);
  });
  var when = location.protocol === "file:" ? "file" : isOld && "old";
  var sentence = document.querySelector("[data-when=" + when + "]");
  var page = document.getElementById("page");
  if (!sentence || !page) return;
  page.appendChild(sentence);
  document.documentElement.setAttribute("data-cannot-start", "");
})();
