// The sprites of Diggers, facing right. Each gets a dark outline when the sheet is made.
// C is a digger's own colour, L a lighter shade of it and c a darker one.
export const INK = 0x120c1c;
export const COLORS: Record<string, number> = {
  K: INK, W: 0xffffff, f: 0xf4c498, e: 0xc88c68, n: 0xff7c8c, y: 0xffe050, o: 0xf08c28, r: 0xe03c38, R: 0x8c2030,
  b: 0x6c4028, t: 0xc08848, T: 0xf0c878, s: 0xb8c4d8, S: 0x68748c, d: 0x3c405c, g: 0x78b048, G: 0x3c6c38, a: 0x58c8ff, A: 0x2870c8,
};

/** Each seat has a colour, a hat by which it is known without the colour, and a name for its bot. */
export const CREW = [
  { color: 0xffc82c, bot: 'Flint', hat: ['...........', '...........', '...CLLC....', '..CLCCCCsW.', '..CCCCCCsW.', '.ccccccccc.'] },
  { color: 0xff5048, bot: 'Ruby',  hat: ['W.........W', 'W.........W', 'WW..LLC..WW', '.WWLCCCCWW.', '..CCCCCCC..', '..csccccs..'] },
  { color: 0x48b4ff, bot: 'Slate', hat: ['...LCCCc...', '...LCCCc...', '...LCCCc...', '...LCCCc...', '...WWWWW...', '.CCCCCCCCc.'] },
  { color: 0x68e458, bot: 'Jade',  hat: ['..W.....W..', '..C.....C..', '...C...C...', '...C...C...', '..CLLCCCC..', '..ccccccc..'] },
  { color: 0xff88d8, bot: 'Opal',  hat: ['..LC..LC...', '..CW..CW...', '..CW..CW...', '..CW..CW...', '..CCCCCCC..', '..ccccccc..'] },
  { color: 0xf4f4f4, bot: 'Chalk', hat: ['...........', '.L...L...L.', '.CC.CCC.CC.', '.CCCCCCCCC.', '.CrCCaCCrC.', '..ccccccc..'] },
  { color: 0xb484ff, bot: 'Mica',  hat: ['..LC.......', '...LCC.....', '....LCC....', '...LCyCC...', '...CCCCCc..', 'CCCCCCCCccc'] },
  { color: 0xff9030, bot: 'Amber', hat: ['..L..L..L..', '..CL.CL.C..', 'L.CCCCCCC..', '.CCCCCCc...', '..CCCcc....', '..cc.......'] },
];

export const HEAD = [
  '..fffffff..',
  '.efffWKfWK.',
  '.efffWKfWK.',
  '.eeffffffnn',
  '..eefffWf..',
];

export const BODY = [
  '..cCLCCLC..',
  '.cCCCCCCCC.',
  '.cCCCCCCCc.',
  '..bbbbybb..',
];

export const LEGS = {
  stand: ['..ccc.ccc..', '..cc...cc..', '..ddd..ddd.'],
  run0: ['..ccc.cccc.', '.dcc....ccd', '.dd......dd'],
  run1: ['...cccccc..', '..ddc.cc...', '......ddd..'],
  run2: ['...ccccc...', '....cccdd..', '...ddd.....'],
  air: ['..cccccccd.', '.dcc...cdd.', '.d.........'],
};

export const THINGS = {
  gun: ['..sssssssss', 'ttSSSSSSdd.', 'tb.d.dd....', '.....d.....'],
  bazooka: ['.......s.....', 'dgggggggggGrr', 'dGGGyGGGGGGrR', 'dGGGGGGGGGGR.', '....b..b.....'],
  cluster: ['..ss...', '.gsggG.', 'gWgGgGG', 'ggGgGgG', 'gGgGgGG', '.GGGGG.'],
  flamer: ['.rrrr.....s.', 'rWrrRsssssSo', 'rrrrRSSSSSSy', '.RRRR.d...S.'],
  hose: ['.aaa........', 'aWaaAyyyyyTT', 'aaaaAooooooT', '.AAA..d.....'],
  girder: ['..oooooooooo', 'ssRTRRTRRTRR', 'SSoooooooooo', '.d..d.......'],
  drill0: ['...ss......', 'yyosSsS....', 'yoosSsSsSs.', 'yooSsSsSsSW', 'oooSsSs....', '...SS......'],
  drill1: ['...sS......', 'yyoSsSs....', 'yooSsSsSsS.', 'yoosSsSsSsW', 'ooosSsS....', '...Ss......'],
  rocket: ['S.......', 'SsssssrW', 'SSSSSSrr', 'S.......'],
  grenade: ['.gs.', 'gWgG', 'ggGG', '.GG.'],
  bomblet: ['yo', 'or'],
  hook: ['s.s', '.W.', 's.s'],
  crate: [
    'sTTTTTTTTTTs', 'TbbbbbbbbbbT', 'TbttWWWWttbt', 'TbtWWttWWtbt', 'TbtttttWWtbt', 'TbttttWWttbt',
    'TbtttWWtttbt', 'Tbttttttttbt', 'TbtttWWtttbt', 'Tbttttttttbt', 'Tbbbbbbbbbbt', 'stttttttttts',
  ],
  barrel: [
    '....sssss....', '..ssrrrrrSS..', '.srrrrrrrrRS.', '.srrrrWrrrRS.', 'srrrrWyWrrRRS', 'srrrrWyyrrRRS', 'srrrWyyyWrRRS',
    'srrrWyoyWrRRS', 'srrrWooyWRRRS', '.SrrrWWWRRRS.', '.SRRRRRRRRRS.', '..SSRRRRRSS..', '....SSSSS....',
  ],
  grave: ['..sss..', '.sssSS.', 'sKsKsSS', 'ssssSSS', '.sKsKS.', '.s.s.S.'],
  you: ['WWWWW', '.WWW.', '..W..'],
  arrow: ['WW..', 'WWW.', 'WWWW', 'WWW.', 'WW..'],
  sight: ['....W....', '....W....', '.........', '.........', 'WW..W..WW', '.........', '.........', '....W....', '....W....'],
  bubble: ['.a.', 'aWa', '.a.'],
  barrelIcon: ['..sss..', '.rrrrR.', 'srrWrRS', 'srWyWRS', 'srWoWRS', '.RRRRR.', '..SSS..'],
  gasIcon: ['..ggg..', '.gWgggG', 'ggggggG', 'gggggGG', '.GGGGG.'],
  fireIcon: ['...r...', '..ro.r.', '.royor.', 'royyyor', 'royWyor', '.royor.'],
  lavaIcon: ['..y..o.', '.......', 'oyyooyo', 'rooroor', 'RrrRrrR'],
  waterIcon: ['...a...', '..aaa..', '.aWaaA.', '.aWaaA.', '.aaaAA.', '..AAA..'],
  rockIcon: ['..sss..', '.sWssS.', 'ssssSSS', 'sssSSSd', '.SSSdd.'],
  lantern: ['..S..', '.SSS.', 'SyWyS', 'SyWyS', 'SoyoS', '.SSS.'],
};
