const DIGIT = /\p{Nd}/u;

/** @param {string} text With the digits of any script as 0 to 9. */
export function plainDigits(text) {
  return text.normalize("NFKC").replace(/\p{Nd}/gu, (digit) => {
    // Unicode keeps each script's digits together, from 0 to 9.
    const point = Number(digit.codePointAt(0));
    let value = 0;
    while (DIGIT.test(String.fromCodePoint(point - value - 1))) value += 1;
    return String(value % 10);
  });
}

/** @param {string} text Gives NaN unless it is a whole number. Right-to-left keyboards add marks. */
export function numberIn(text) {
  const digits = plainDigits(text)
    .replace(/\p{Cf}/gu, "")
    .trim();
  return /^\d+$/.test(digits) ? Number(digits) : NaN;
}
