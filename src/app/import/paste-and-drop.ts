import { inputOf, type Input } from '../../import/source.js';

/** What the user has pasted or dropped: text, or files that are still being listed. */
export type ImportInput = { readonly text: string } | { readonly files: Promise<Input[]> };

async function filesUnder(entry: FileSystemEntry): Promise<Input[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [inputOf(file, entry.fullPath.slice(1))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const inputs: Input[] = [];
  // A reader gives a folder in batches, and then an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
    if (!batch.length) return inputs;
    inputs.push(...(await Promise.all(batch.map(filesUnder))).flat());
  }
}

export const inputsOf = (files: Iterable<File>): Input[] =>
  Array.from(files, (file) => inputOf(file, file.webkitRelativePath || file.name));

const transferOf = (event: ClipboardEvent | DragEvent) =>
  ('clipboardData' in event ? event.clipboardData : event.dataTransfer) ?? new DataTransfer();

export function filesIn(event: ClipboardEvent | DragEvent): File[] {
  const transfer = transferOf(event);
  // Spreadsheets put a picture of the cells on the clipboard, beside their text.
  const isText = transfer.getData('text/plain') && transfer.types.includes('text/html');
  return isText ? [] : [...transfer.files];
}

/** Call it within the event, after which the browser empties the transfer. */
export function inputIn(event: ClipboardEvent | DragEvent): ImportInput {
  const transfer = transferOf(event);
  if (!filesIn(event).length) return { text: transfer.getData('text/plain') };
  const lists = [...transfer.items].map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesUnder(entry) : inputsOf(file ? [file] : []);
  });
  return { files: Promise.all(lists).then((inputs) => inputs.flat()) };
}

/** Calls `take` with what is dropped anywhere, or pasted where no field or part has a use for it. */
export function onPasteOrDrop(take: (input: ImportInput) => void): void {
  let isOwnDrag = false;
  const receive = (event: ClipboardEvent | DragEvent) => {
    if (event.defaultPrevented || isOwnDrag) return;
    const input = inputIn(event);
    const [target] = event.composedPath();
    const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    if ('text' in input && (isField || !input.text.trim())) return;
    event.preventDefault();
    take(input);
  };
  addEventListener('paste', receive);
  addEventListener('drop', receive);
  addEventListener('dragstart', () => (isOwnDrag = true));
  addEventListener('dragend', () => (isOwnDrag = false));
  // Otherwise the browser would leave the app to show the file.
  addEventListener('dragover', (event) => isOwnDrag || event.preventDefault());
}
