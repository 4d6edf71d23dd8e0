"""Sports as phones and accounts name them in other languages than English."""

import re
from unicodedata import normalize

# Parts of words, since many of these languages join theirs, and since a name may also say indoors or outdoors.
# The first that is found counts, so cross-country skiing (Langlauf) stands before running (Lauf).
_SPORTS = {
    "cross_country_skiing": "langlauf|längdskid|langrenn|langrend|ski de fond|esquí de fondo|sci di fondo|"
    "narciarstwo bieg|běh na lyž|беговые лыжи|越野滑雪|クロスカントリースキー|크로스컨트리",
    "snowboarding": "snowboard|сноуборд|单板滑雪|單板滑雪|スノーボード|스노보드",
    "downhill_skiing": "ski alpin|abfahrt|esquí alpino|esqui alpino|sci alpino|горные лыжи|高山滑雪",
    "skiing": r"ski(?:lauf|fahr|tour|ën|d| de )|esqu[íi]\b|\bsci\b|narciar|lyž|hiihto|лыж|滑雪|スキー|스키",
    "skating_sports": "eislauf|schlittschuh|rollschuh|schaats|patin|pattin|skridsko|skøyte|коньк|滑冰|溜冰|スケート",
    "high_intensity_interval_training": "hochintensi|haute intensité|fractionné|alta intensi|hoge intensi|högintensi|"
    "høyintensi|высокоинтенсив|виит|高强度间歇|高強度間歇|高強度インターバル|고강도",
    "core_training": r"^core\W?(?:training|träning|trening|træning)|kerntraining|rumpf|gainage|\b(?:del|do|de) core|"
    "核心|コアトレ|코어",
    "cross_training": "crosstraining|entraînement croisé|entrenamiento cruzado|交叉训练|交叉訓練|クロストレーニング",
    "mixed_cardio": "gemischtes cardio|cardio mi[xs]t|混合有氧|ミックスカーディオ",
    "stair_climbing": "stepper|escaladora|simulateur d.escalier|степпер|爬楼机|踏步机|踏步機|ステッパー|스테퍼",
    "stairs": "treppe|escalier|escalera|escada|лестниц|楼梯|樓梯|階段|계단",
    "elliptical": "crosstrainer|ell?[iíy]p[st]|ellittic|эллип|椭圆|橢圓|エリプティカル|일립티컬",
    "jump_rope": r"seilspring|springseil|corde à sauter|comba\b|pular corda|touwtje|скакалк|跳绳|跳繩|縄跳び|줄넘기",
    "swimming": "schwimm|zwem|simning|simma|svøm|natation|nager|nataci|nataç|nadar|nuot|pływ|plav[áe]|uinti|yüzme|"
    "плава|游泳|水泳|スイミング|泳ぐ|수영|سباحة",
    "strength_training": r"kraft|kracht|gewichts|styrke|musculation|renforcement|musculaç|fuerza|força|pesas|\bforza|"
    r"\bpesi|rafforzamento|siłow|silov|posilov|voima|kuvvet|силов|力量|肌力|筋力|筋トレ|근력|القوة",
    "hiking": r"wander(?:n|ung)|vandr|randonn|senderis|excursi[oó]n|escursion|trilha|wędr[oó]w|turistika|vaellus|"
    "patikoin|doğa yürü|хайкинг|поход|徒步|健行|远足|ハイキング|하이킹|등산",
    "hand_cycling": "handbik|handfiets|vélo à main|ciclismo de mano|手摇车|手搖車|ハンドサイク|핸드 ?사이클",
    "cycling": r"radf|rennrad|fahrrad|mountainbik|\bzyklus|fiets|wielren|cykl|cykel|sykl|sykkel|vélo|cyclisme|ciclis|"
    r"\bciclo\b|bici|pedala|rower|kolarstw|na kole|pyöräil|bisiklet|вело|骑行|骑车|单车|單車|自行车|自行車|"
    "サイクリング|バイク|自転車|사이클|자전거|دراج",
    "walking": r"gehen|spazier|wandel|\blopen|\bgång|promenad|\bgang\b|gåtur|gåing|marche|camin|cammin|passegg|"
    r"\bandar\b|paseo|spacer|chodzenie|marsz|chůze|kävely|yürü|ходьб|прогулк|步行|健走|散步|ウォーキング|歩く|걷기|مشي",
    "running": r"lauf|rennen|hardlo|loopband|löp|løb|løp|(?:^|rieure?\W+|air\W+|salle\W+)course|courir|carrera|correr|"
    r"corrida|corsa|bieg|\bběh|juoksu|koşu|\bбег|\bбіг|跑|ランニング|走る|달리기|러닝|ركض|جري|"
    # Health Auto Export translates "Run" as one runs a program.
    r"ausführen|exécuter|ejecutar|executar|esegui|uitvoeren|\bkör\b|\bkjør\b|\bkør\b|uruchom|çalıştır|выполнить|"
    "запустить|运行|執行|実行|실행",
    "rowing": r"ruder|roei|\brodd|roing|roning|aviron|rameur|\bremo\b|canottaggio|vogatore|wiosł|veslov|soutu|kürek|"
    "гребл|划船|ローイング|로잉",
    "yoga": "ioga|jooga|joga|jóga|йога|瑜伽|瑜珈|ヨガ|요가",
    "pilates": "пилатес|普拉提|皮拉提斯|ピラティス|필라테스",
    "dance": r"\btanz|\bdans(?:e|en)?\b|danza|dança|baile|\bballo\b|taniec|танц|舞蹈|ダンス|댄스",
    "flexibility": "flexibili(?:tät|té|dad|teit)|beweglichkeit|dehnen|souplesse|flessibilit|гибкост|柔韧|柔軟|유연성",
    "cooldown": "abkühl|récupération|enfriamiento|defaticamento|afkoel|nedvarvning|заминка|"
    "整理放松|クールダウン|쿨다운",
    "climbing": "kletter|escalad[ae]|arrampicata|klimmen|klättr|klatr|wspinacz|скалолаз|攀岩|クライミング|클라이밍",
    "table_tennis": r"tischtennis|tennis de table|t[eéê]nis de mesa|tafeltennis|bordtennis|настольный теннис|乒乓|桌球|"
    "卓球|탁구",
    "tennis": r"\bt[eéê]nis\b|теннис|网球|網球|テニス|테니스",
    "badminton": "bádminton|бадминтон|羽毛球|バドミントン|배드민턴",
    "basketball": "baloncesto|basquete|pallacanestro|баскетбол|篮球|籃球|バスケット|농구",
    "soccer": "^(?:fu(?:ß|ss)ball|fútbol|futebol|calcio|voetbal|fotboll|fotball|fodbold|piłka nożna|футбол|足球|"
    "サッカー|축구)$",
    "boxing": r"^(?:boxen|boxe|boxeo|pugilato|boksen|бокс|拳击|拳擊|ボクシング|복싱)$",
    "other": r"^(?:andere|sonstige|autre|otro|outro|altro|overig|annat|annet|andet|inne|другое|其他|その他|기타)s?$",
}
_WHEELCHAIR = (
    "rollstuhl|fauteuil|silla de ruedas|cadeira de rodas|sedia a rotelle|rolstoel|rullstol|轮椅|輪椅|車椅子|휠체어"
)
_AT_THE_PACE_OF = {"running": "wheelchair_run_pace", "walking": "wheelchair_walk_pace"}


def translated_sport(shown: str) -> str | None:
    """Apple Health's name for the sport, if this is a translation that is known."""
    name = normalize("NFKC", shown).lower()
    sport = next((sport for sport, parts in _SPORTS.items() if re.search(parts, name)), None)
    return _AT_THE_PACE_OF.get(sport or "") if re.search(_WHEELCHAIR, name) else sport
