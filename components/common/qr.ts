import { html, type TemplateResult } from 'lit';
import { encode } from 'uqr';

/** What the largest QR code holds. */
export const MAX_CODE_BYTES = 2_953;

/** Black on white with a wide margin in any scheme, since scanners need both. */
export function qrCode(link: string, label: string): TemplateResult {
  const { size, data } = encode(link, { ecc: 'L', boostEcc: true, border: 4 });
  const path = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return html`
    <svg
      class="code"
      role="img"
      aria-label=${label}
      viewBox="0 0 ${size} ${size}"
      shape-rendering="crispEdges"
    >
      <rect width=${size} height=${size} fill="#fff"></rect>
      <path d=${path.join('')} fill="#000"></path>
    </svg>
  `;
}
