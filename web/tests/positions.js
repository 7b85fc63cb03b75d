// Positions and records that several tests use.
import { readFile } from 'node:fs/promises';

export const OPENING = '15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 EJKORAT/ 0/0 0';

export const PRE_ENDGAME =
  '2READVISE5/1RETRO1N7/4BONNY6/7U1ADO3/7M1HABLE1/4G1AECIDIAL1/4L2R7/4UREA7/4T2C4G2/4T2Y4E2/4O7L2/JUPOn2ZINNIA2/I1OWSE6T2/NOWT1FIEF3I2/X6DERIGS2 ?AAHOQS/ 715/372 0';

const vectors = new URL('../../tests/vectors/endgames-exact.tsv', import.meta.url);
const [cgp, value] = (await readFile(vectors, 'utf8')).split('\n')[1].split('\t');
export const ENDGAME = { cgp, value: Number(value) };

export const RECORD = `#player1 a Ann
#player2 b Bo
#title The final
#lexicon CSW21
>a: ACEJKRT 8G CAT +10 10
#note Missed JACKET
>b: OSUVVWW J8 SO +8 8
#note A poor rack
`;
