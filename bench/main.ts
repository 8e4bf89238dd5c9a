import { appSection } from './app/report.js';
import { packageSection } from './app/package.js';
import { compare } from './compare.js';
import { dealSection } from './deal.js';
import { facesSection } from './faces.js';
import { bareGrid, flipdeck } from './games.js';
import { gradesSection } from './grades.js';
import { timeHandovers } from './handover.js';
import { handInsSection } from './homework/hand-ins.js';
import { readingSection } from './homework/reading.js';
import { reportSection } from './homework/report.js';
import { openLab } from './lab.js';
import { opponentsSection } from './opponents.js';
import { readOptions } from './options.js';
import { ownDecksSection } from './own/report.js';
import { picturesSection } from './pictures/report.js';
import { timePreview } from './preview.js';
import { puzzleSection } from './puzzle.js';
import { projectorSection } from './races/projector.js';
import { joiningSection } from './races/report.js';
import { decksSection, gamesSection, machineSection, targetsSection } from './report.js';
import { roomsSection } from './rooms/report.js';
import { tableSection } from './table.js';
import { visitsSection } from './visits.js';
import { winSection } from './win.js';

const options = readOptions();
const { runs, parts } = options;
const [games, sizes] = parts.includes('games') ? [options.games, options.sizes] : [[], []];

const lab = await openLab([...new Set([...games, bareGrid])]);
try {
  const comparisons = [];
  for (const cards of sizes) {
    const comparison = { cards, figures: await compare(lab, games, cards, runs) };
    comparisons.push(comparison);
    console.log(gamesSection(games, comparison));
  }
  console.log(machineSection(lab.browser.version(), runs));
  if (games.includes(flipdeck)) console.log(targetsSection(comparisons));
  if (parts.includes('visits')) console.log(await visitsSection(lab, runs));
  if (parts.includes('faces')) console.log(await facesSection(lab, runs));
  if (parts.includes('decks')) {
    console.log(decksSection(await timeHandovers(lab, runs), await timePreview(lab, runs)));
  }
  if (parts.includes('deal')) console.log(await dealSection(lab, runs));
  if (parts.includes('win')) console.log(await winSection(lab, runs));
  if (parts.includes('app')) {
    console.log(await appSection(lab, runs));
    console.log(await packageSection(runs));
  }
  if (parts.includes('own')) console.log(await ownDecksSection(lab.browser, runs));
  if (parts.includes('puzzle')) console.log(await puzzleSection(lab, runs));
  if (parts.includes('table')) console.log(await tableSection(lab, runs));
  if (parts.includes('projector')) console.log(await projectorSection(lab, runs));
  if (parts.includes('pictures')) console.log(await picturesSection(lab, runs));
  if (parts.includes('report')) console.log(await reportSection(lab, runs));
  if (parts.includes('opponents')) console.log(opponentsSection());
  if (parts.includes('grades')) console.log(gradesSection());
} finally {
  await lab.close();
}
if (parts.includes('rooms')) {
  console.log(await roomsSection());
  console.log(await joiningSection());
}
if (parts.includes('hand-ins')) {
  console.log(await handInsSection());
  console.log(await readingSection());
}
