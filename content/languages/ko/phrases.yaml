The watch: 야경꾼
Lights in the dark: 어둠 속의 불빛
The ferrymen: 뱃사공들
Campaign: 캠페인
Classic: 클래식
Survival: 서바이벌
"Wave # of #": "공세 #1 / #2"
Lantern Street: 등불 거리
The Bell Tower: 종탑
Under the Mountain: 산 아래
The Lightless Cellars: 빛 없는 지하실
The Ferries of the Gorge: 협곡의 나룻배
The Ramparts: 성벽
The Master's Keep: 두령의 성
The first shadow: 첫 번째 그림자
The toll gate: 관문
The rookery: 까마귀 둥지
The bell ringers: 종지기들
Heron, captain of the archers: 궁수 대장 왜가리
The diggers: 굴 파는 자들
Badger, captain of the sappers: 공병 대장 오소리
Something has heard you: 무언가가 소리를 들었다
Viper, captain of the blades: 검객 대장 살무사
Ox, captain of the wardens: 방패병 대장 황소
The last guard: 마지막 호위대
Run for the gate: 문까지 달려라
The garrison: 수비대
His pupils: 제자들
The master: 두령
sign.run: "{left} {right} 달리기. 그림자들을 보낸 두령이 산 너머에서 기다린다."
sign.jump: "{jump} 점프. 길게 누르면 더 높이 뛴다."
sign.sword: "{sword} 베기. 창이 더 길다. 찌르기를 기다렸다가 파고들어라."
sign.rubble: "금이 간 것은 베어서 뚫을 수 있다."
sign.deflect: "날아오는 화살을 베면 되돌아간다."
sign.throw: "{throw} 쿠나이 던지기. {up} 키를 누르면 위를 겨눈다."
sign.roofs: "길에 말뚝이 박혀 있다. 지붕으로 가라."
sign.duel: "닌자는 어디든 따라온다. 수리검을 모으는 틈에 쳐라."
sign.tower: "산으로 가는 길은 꼭대기에 있다."
sign.wall: "벽으로 뛴 다음 {jump} 키를 다시 누르면 벽을 찬다."
sign.spread: "바늘! 이제 {throw} 키로 다섯 개를 부채꼴로 던진다. 까마귀도 못 피한다."
sign.swap: "{swap} 던질 무기 바꾸기."
sign.climb: "벽에서 벽으로, 박자를 맞춰 차라."
sign.drum: "북을 밟으면 높이 튀어 오른다."
sign.wisp: "도깨비불은 따라온다. 베어서 돌려보내거나 바위로 유인하라."
sign.bomb: "폭탄! {throw} 키로 돌무더기와 적을 날려 버려라. 자신은 다치지 않는다."
sign.bomber: "공병은 엄폐물 너머로 던진다. 계속 움직여라."
sign.dash: "{dash} 대시. 점프한 뒤 대시하면 넓은 틈도 건넌다."
sign.ferry: "물에 빠지면 끝이다. 나룻배를 기다려라."
sign.chase: "놈들이 흔적을 찾았다. 끝없이 몰려온다. 달려라!"
sign.bow: "활! {throw} 당기는 데 오래 걸리지만 한 발로 한 줄을 쓰러뜨린다."
sign.three: "저 너머에 셋이 기다린다. 양쪽으로 둘러싸이지 마라."
sign.keep: "여기서는 모든 공격에 낌새가 있다. 보고, 피하고, 되받아쳐라."
sign.master: "두령은 맞아도 흔들리지 않는다. 공격이 끝난 틈을 노려라."
sign.warden: "방패는 칼을 막는다. 상대가 공격한 직후에 쳐라."
sign.seal: "이 문은 인장이 있어야 열린다. 지나온 길 위쪽에 하나 있다."
sign.shields: "폭탄은 방패로 막을 수 없다."
sign.brute: "거한은 맞아도 흔들리지 않는다. 충격파를 뛰어넘고 파고들어라."
sign.ping: "{ping} 음파를 보내 길을 본다. 그 소리는 적에게도 들린다."
sign.ear: "사냥꾼은 소리가 난 곳으로 달려오며, 닿으면 죽는다. 위쪽 길로 가라."
sign.torch: "{torch} 손전등을 켠다. 손전등은 소리가 나지 않는다."
sign.eye: "외눈 사냥꾼은 빛을 본다. 눈이 하얘지면 손전등을 꺼라."
sign.lure: "쿠나이는 맞은 곳에서 소리를 낸다. 사냥꾼을 그리로 보내고 빠져나가라."
sign.dark_chase: "이제 숨어도 소용없다. 손전등을 켜고 달려라!"
sign.long_ferry: "긴 뱃길에는 숨을 곳이 없다. 바늘을 준비하라."
sign.viper: "대장은 다치면 물러난다. 대시로 쫓아가 쉴 틈을 주지 마라."
sign.pierce: "화살은 방패도 꿰뚫는다."
sign.ox: "황소는 방패 뒤에 숨는다. 활을 쓰거나 칼을 휘두를 때를 기다려라."
campaign.ending: "두령이 쓰러지고 그림자들도 함께 사라졌다. 저 아래 거리의 등불은 새벽까지 타오른다."
"Cleared in #": "# 만에 통과"
"Cleared in #, a new record": "# 만에 통과, 신기록"
The signal towers: 봉화대
The outer court: 바깥뜰
