/** Each file of Hand out, with the buttons that lead to its own. */
export const EXPORTS = {
  'One HTML file': ['Share to play'],
  'SCORM package': ['Homework'],
  'Save the folder': ['On my website', 'Folder'],
  'Deck file': ['Share to play'],
  CSV: ['Share to play'],
};
