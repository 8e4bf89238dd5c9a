import { ANIMALS, file, goTo, icon, makeDeck, scrollToEnd } from '../author.js';
import { sees, tapButton, tapCard, tapLink } from '../player.js';

const LONG =
  'Donaudampfschifffahrt ist ein langes Wort, und dieser Satz ist noch viel länger. '.repeat(9);

export function* making(page) {
  yield ['empty library', () => goTo(page, '#/library'), 'Make one'];
  yield ['new deck', () => goTo(page, '#/new'), 'Start with an empty deck'];
  yield [
    'refused file',
    () => page.getByLabel('Files').setInputFiles(file('notes.pdf', '%PDF-1.7')),
    'notes.pdf”',
  ];
  yield ['list preview', () => page.getByRole('textbox').fill(`${ANIMALS}\nPferd -`), 'Left out'];
  yield ['add pictures', () => tapButton(page, 'Add pictures'), 'Tap one to change it'];
  yield ['picture search', () => tapButton(page, 'Search for a picture for Maus'), 'A picture for'];
  const leavePictures = async () => {
    await tapButton(page, 'computer mouse');
    await tapButton(page, 'Use 3 pictures');
  };
  yield ['preview with pictures', leavePictures, '3 pictures added'];
  yield [
    'editor',
    () =>
      tapButton(page, 'Undo')
        .then(() => tapButton(page, 'Save and edit'))
        .then(() => sees(page, 'saved'))
        .then(() => scrollToEnd(page)),
    'Add pair',
  ];
  yield ['look', () => page.getByText('Colour, card back and logo').tap(), 'Message for a win'];
  yield ['add a list', () => tapButton(page, 'Add a list or files'), 'Paste or type'];
  yield [
    'hand out',
    () => tapButton(page, 'Close').then(() => tapButton(page, 'Hand out')),
    'Copy link',
  ];
  yield ['on a website', () => tapButton(page, 'On my website'), 'Live preview'];
  yield ['homework with no server', () => tapButton(page, 'Homework'), 'Copy link'];
  yield ['QR code', () => tapButton(page, 'Show full screen'), 'Hand out'];
  yield ['print', () => tapButton(page, 'Close').then(() => tapLink(page, 'Print')), 'Card size'];
  yield [
    'long text',
    () => makeDeck(page, `${LONG}a\t${LONG}b\n${LONG}c\t${LONG}d`).then(() => tapCard(page, 0)),
    'Donau',
  ];
  yield [
    'pair sheet',
    () =>
      makeDeck(page, [icon('a.png'), icon('b.png', 'icon-512')], {
        then: 'edit',
        title: 'Icons',
      })
        .then(() => scrollToEnd(page))
        .then(() => tapButton(page, 'Pictures, sounds and note of pair 2')),
    'Alt text',
  ];
  yield ['crop', () => page.getByRole('button', { name: 'Crop' }).first().tap(), 'Cancel'];
  yield ['library', () => goTo(page, '#/library'), 'Icons'];
  yield ['deck actions', () => tapButton(page, 'Actions: Icons'), 'Duplicate'];
  yield ['undo a deletion', () => tapButton(page, 'Delete'), 'Deleted'];
  yield ['recently deleted', () => page.getByText('Recently deleted').tap(), '30 days left'];
  yield ['delete for good', () => tapButton(page, 'Delete for good: Icons'), 'cannot be undone'];
  yield ['home with decks', () => goTo(page, '#/'), 'Untitled deck'];
}
