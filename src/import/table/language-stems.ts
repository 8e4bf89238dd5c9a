import { wordsIn } from './evidence.js';

export const stemOf = (key: string): string => key.slice(0, 4).trim();

/**
 * How languages' names in Latin letters begin, without case and accents. Listing the names takes a slow
 * phone 150 ms, and these rule out 19 in 20 other words. A test holds them against the browser's names.
 */
export const STEMS: readonly string[] = wordsIn(`affr afra afri airi airm alba alem alle alma
  altg amai amar amha amxa anci angi angl ango anti araa arab arai arap arma arme arna bang barm
  basc basg bask basq basz bean bear bela beng birm bolg brea buga bulg bulh bull burm bułg bwlg
  byrm cana cann cant casa cata caza ceco ceha cehu cekc ceki ceko ceku cesc cesk cest chec chex
  chin chme chor cime cina cinc cine cing cins coir core croa croi cseh cymr czec czes dan dana
  danc dane dani danm dano dans danu deen denm deut dina duit duns dutc eabh east ebra eest eida
  eist endo enge engl ensk erme erru eslo espa espe esti estn esto estu eszp eszt eusc eusk fars
  fele ffil ffin ffra fiet fili finc fine finl finn fins fion forn fors frai fran fren gaei gail
  galc gale gali gall gal· gamm gazt gear geor germ giap gjeo gjer goed goro goud grai grck grea
  grec gree greg grei grek greq gres grez grie gris groe grsc gruu gruz græs guce gudz guga guis
  guja gurc guxa guxh guya guze gwja gwyd hebe hebr heeb hen hepr hiin hind hint hion hisp hisz
  hola holl hong horv hrva hung hwng hırv i-af i-en ibra icel iers igau iiri ijsl indi indo inge
  ingg ingi ingl ioda ioru iosl ir irci irel iris irla irsc irsk irst iru isel isi- isis isiz isla
  isle ispa isve itaa ital ivri izla jaap japa japo jeme jepa jepu jerm kamb kana kann kant karn
  kart kasa kata kaza khem khme kiaf kiaj kial kiam kiar kiay kiba kibe kibu kich kide kieb kies
  kifa kifi kiga kigi kigu kihi kiho kihu kiin kiis kiit kija kije kijo kika kiko kila kili kima
  kimo kimr kina kine kini kino kinu kinv kipo kipu kire kiro kiru kise kisi kisl kisw kita kite
  kith kitu kiuk kiur kiuz kivi kiwe kiyu kizu kmer komr kore kree krei krie kroa kymr ladi laid
  lait late latf lati latv laty leed lehc leng lenk leta leto lets lett liet liot lita lite lith
  lito litu litv llad llat loti loty maca mace mada madz magh magy mail make mala male maqe mara
  mase maze mađa mela mogo mong muin nede neer neip nemc neme nemi nems nepa nide nied niem nizo
  njem noor norc norj norr nors noru norv norw oekr oerd oesb oezb ogor olan olas oldg olla orme
  ormi oros oudg ourd ouzb ozbe o‘zb pand pang panj panx pars peir penc pend pera pers perz pola
  poli polj poln polo pols polu poly pool port pran puin punj punx puny puol pwnj pwyl qozo rans
  rect roem roma rome romu root rosy roum ruis ruma rume rumi rumu rumæ ruot rus rusa rusc rusi
  rusk ruso russ rust rusu rwma rwse rysk saes saks sarb sbae schw sean seap seic seir seng seno
  seoi sepa serb serv serw shqi shve sing sinh sini siol sllo slof sloi slov slow somu soom spaa
  spag spai span spæn srbc srbs srps star suah suai suaj sual suax suec sued sulu suom suul svah
  sved sven swah swed swee swlw syng szer szin szlo szua szwe sæns sırp słow taan tai tail taja
  tajl tajs taju tali tama tami tamo tans tay tayc tche teal tede teil tekk telo telu thai thaj
  tien tion tjec tjek toro tsch tseh tsek tsie tsje tuir turc ture turg turk turq turs txec txek
  txin tyrc tyrk tysk ucra uell uisb ukra unga unge ungh ungv unka urdc urds urdu usbe uzbe vacu
  vali vall valu vana vels vena vene veng viet vije viro vitn vjet voki vyet wale wali wall wcre
  wegi wels wiet wrdw wsbe włos xapo xeor xine xito xmer xorv yapo ysla yuna zoel zoul zulu zvie
  zwee þysk łaci łote`);
