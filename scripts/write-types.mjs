// Writes dist/types: the declarations of src/exports and of what those import. `tsc` would write those of every game's
// rules too, which no user can reach.
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';

const ts = createRequire(import.meta.url)('typescript');

function fail(diagnostic) {
  throw new Error(
    `${diagnostic.file?.fileName ?? ''} ${ts.flattenDiagnosticMessageText(diagnostic.messageText, '\n')}`,
  );
}

const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic: fail };
const { fileNames, options } = ts.getParsedCommandLineOfConfigFile('tsconfig.types.json', {}, host);
// Comments are copied as they stand, so there is no need to parse them.
const files = Object.assign(ts.createCompilerHost(options), { jsDocParsingMode: ts.JSDocParsingMode.ParseNone });
const program = ts.createProgram(fileNames, options, files);

const wanted = new Set(fileNames.map((file) => resolve(file)));
for (const file of wanted) {
  const source = program.getSourceFile(file);
  if (!source) throw new Error(`A declaration imports ${file}, which is not in the program.`);
  const { diagnostics } = program.emit(source, (target, text) => {
    ts.sys.writeFile(target, text);
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      if (/^\..*\.tsx?$/.test(fileName)) wanted.add(resolve(dirname(file), fileName));
    }
  });
  diagnostics.forEach(fail);
}
