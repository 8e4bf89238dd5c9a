import { hash } from '../deck/random.js';
import type { Bundle } from '../media/bundle.js';
import { escape } from '../markup/tags.js';
import { siteFiles, type PageSetup } from './page.js';
import { zip } from './zip.js';

/** XML has no way to write control characters, or half of a surrogate pair. */
const asXml = (text: string) => escape(text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' '));

const manifest = (
  title: string,
  paths: readonly string[],
) => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="flipdeck-${hash(title)}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${asXml(title)}</title>
      <item identifier="assignment" identifierref="game">
        <title>${asXml(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="game" type="webcontent" adlcp:scormtype="sco" href="index.html">
${paths.map((path) => `      <file href="${escape(path)}"/>`).join('\n')}
    </resource>
  </resources>
</manifest>
`;

/** The deck as a graded assignment, in a SCORM 1.2 package for a learning platform. */
export function toScorm(bundle: Bundle, setup: PageSetup): Promise<Blob> {
  const report = "<script>Flipdeck.reportToLms(document.querySelector('memory-game'))</script>";
  const files = siteFiles(bundle, setup, report);
  const title = Array.from(bundle.deck.title ?? 'Flipdeck')
    .slice(0, 200)
    .join('');
  return zip([
    [
      'imsmanifest.xml',
      manifest(
        title,
        files.map(([path]) => path),
      ),
    ],
    ...files,
  ]);
}
