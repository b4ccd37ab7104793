// Style sheets that are fetched only by the page that needs them.

/** @type {Record<string, Promise<unknown>>} */
const styles = {};

/**
 * A page with no styles can still be used, so this never fails. The next page to need it asks again.
 * @param {string} name
 */
export function loadStyles(name) {
  return (styles[name] ??= new Promise((done) => {
    const href = new URL(`../../css/${name}.css`, import.meta.url).href;
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
    link.onload = done;
    link.onerror = () => {
      link.remove();
      done(delete styles[name]);
    };
    document.querySelector("link[href$='/table.css']")?.after(link);
  }));
}
