// Saving a file: through the share sheet on a phone, and as a download elsewhere.

import { messages } from "../i18n/messages.js";
import { isAndroid, isInApp, isIos } from "../platform/device.js";
import { copyShown } from "./clipboard.js";
import { button } from "./controls.js";
import { openPanel, toast } from "./dialogs.js";
import { h } from "./dom.js";
import { share } from "./share.js";

// Long enough for any browser to have begun saving it.
const KEPT_MS = 60_000;

/** @type {(name: string, json: string) => Promise<void>} */
export async function saveFile(name, json) {
  const file = new File([json], name, { type: "application/json" });
  const hasSheet = Boolean(navigator.canShare?.({ files: [file] }));
  // Android's sheet claims to take JSON and then refuses it. A computer's cannot save.
  const isPhone = isIos() || matchMedia("(pointer: coarse)").matches;
  const { sharing } = messages;
  if (hasSheet && isPhone && !isAndroid()) {
    if (!(await share({ files: [file] }))) offerOtherWays(file, json, sharing.fileFailed, true);
  } else if (!download(file) || isIos() || isInApp()) {
    // There a download may do nothing, and the page is never told.
    offerOtherWays(file, json, sharing.maybeSaved, hasSheet);
  }
}

/** @param {File} file */
function download(file) {
  try {
    const href = URL.createObjectURL(file);
    h("a", { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
    return true;
  } catch {
    return false;
  }
}

/** @type {(file: File, json: string, why: string, hasSheet: boolean) => void} */
function offerOtherWays(file, json, why, hasSheet) {
  const { sharing } = messages;
  const failed = () => toast(sharing.fileFailed, "alert");
  openPanel(sharing.saveTitle, ({ close }) => [
    h("p", { role: "alert" }, why),
    // The first try can fail just because the file took too long after the tap.
    hasSheet &&
      button(sharing.share, async () => ((await share({ files: [file] })) ? close() : failed())),
    button(sharing.download, () => download(file) || failed(), { icon: "download" }),
    button(sharing.copyText, () => copyShown(json, ".file-text", sharing.copied)),
    h("pre.file-text", { translate: false, tabindex: 0, dir: "ltr" }, json),
  ]);
}
