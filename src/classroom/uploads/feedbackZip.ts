// feedback.zip as bytes. This file is loaded only when there is one to write.
import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import { type FeedbackFile, REPORT_IN_ZIP } from "./feedback";

export async function zipFeedback(
  files: readonly FeedbackFile[],
  readReport: (name: string) => Buffer,
): Promise<Buffer> {
  const contents = new Map<string, Buffer>();
  for (const { name, report, isZip } of files) {
    const text = readReport(report);
    contents.set(name, isZip ? await zipOf(new Map([[REPORT_IN_ZIP, text]])) : text);
  }
  return zipOf(contents);
}

function zipOf(contents: ReadonlyMap<string, Buffer>): Promise<Buffer> {
  const zip = new ZipFile();
  // yazl would compress all of them at once, which takes far more memory than the reports do.
  for (const [name, bytes] of contents) zip.addBuffer(bytes, name, { compress: false });
  zip.end();
  return buffer(zip.outputStream);
}
