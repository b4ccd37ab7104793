// The pages' scripts, as TypeScript understands them.

import ts from "typescript";

/** @typedef {{files: ts.SourceFile[], checker: ts.TypeChecker}} Scripts */

/** @type {(config: string) => Scripts} Those of a tsconfig.json. */
export function readScripts(config) {
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic() {} };
  const { fileNames, options } = ts.getParsedCommandLineOfConfigFile(config, {}, host);
  const program = ts.createProgram(fileNames, options);
  return {
    files: program.getSourceFiles().filter(({ fileName }) => fileNames.includes(fileName)),
    checker: program.getTypeChecker(),
  };
}
