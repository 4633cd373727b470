name: 한국어
hints:
  - {does: 이동}
  - {does: 점프}
  - {does: 대시}
  - {does: 검}
  - {does: 던지기}
  - {does: 이유 보기}
  - {does: 일시 정지}
arena_hints: [{does: 이동}, {does: 점프}, {does: 대시}, {does: 검}, {does: 던지기}, {does: 무기 바꾸기}, {does: 일시 정지}]
menu:
  title: {resume: 시작}
  paused: {title: 일시 정지, resume: 계속하기, retry: 처음부터 다시}
  won: {title: 승리, retry: 다시 하기}
  lost: {title: 패배, retry: 다시 도전}
  fights: 전투 선택
  maps: 맵 선택
  modes: 투기장과 그 밖의 모드
  about:
    classic: 두령의 네 대장을 2분 안에 쓰러뜨리세요.
    survival: 5분 동안 다섯 차례의 공세를 물리치세요.
    echo: 보는 방법마다 대가가 따르는 어둠 속의 미로.
    tether: 줄 하나로 이어진 두 코어. 둘이서도 혼자서도 할 수 있습니다.
  difficulty: 난이도
  locked: 잠김
  waves: 공세 %d
  earlier: "%s (이전)"
  continue: 이어 하기
  about_continue: 마지막으로 밝힌 석등에서 시작합니다.
  to_lantern: 석등으로 돌아가기
  to_title: 타이틀로
  back: 뒤로
  quit: 종료
  help: "{up} {down} 이동     {confirm} 선택"
results: {time: 시간, record: "시간: 신기록", defeated: 쓰러뜨린 적, damage: 받은 피해, deaths: 쓰러진 횟수, campaign: 최고 기록의 합}
options:
  title: 설정
  music: 음악
  effects: 효과음
  fullscreen: 전체 화면
  quality: 화질
  shake: 화면 흔들림
  flashes: 번쩍임
  language: 언어 (Language)
  keys: 키보드와 마우스
  gamepad: 게임패드
  reset: 기본값으로 되돌리기
  enabled: 켜짐
  disabled: 꺼짐
  qualities: {auto: "자동: %s", low: 낮음, mid: 보통, high: 높음}
  press: {keys: 키나 마우스를 누르세요, gamepad: 버튼을 누르세요}
  notes:
    quality: 보통은 빛 번짐을, 높음은 모든 효과를 켭니다. 자동은 3초 동안 재어 보고 고릅니다.
    shake: 끄면 카메라가 흔들리지 않고 충격파도 생기지 않습니다.
    flashes: 끄면 섬광과 깜박임, 색 번짐이 사라집니다.
    bindings: 동작을 고른 뒤 새 키나 버튼을 누르세요. {pause} 취소
controls: {left: 왼쪽, right: 오른쪽, up: 위, down: 아래, jump: 점프, dash: 대시, sword: 검, throw: 던지기, swap: 무기 바꾸기, ping: 음파, torch: 손전등}
mods:
  title: 모드
  fixed: 항상 켜짐
  where: 모드 폴더나 zip 파일은 여기에 넣으세요. %s
dark:
  hints: [{does: 음파}, {does: 손전등}, {does: 던져서 유인}]
  echo_hints: [{does: 이동}, {does: 음파 (적이 듣는다)}, {does: 손전등 (보는 적도 있다)}, {does: 문을 찾으세요.}]
  recap_hints: [{does: 계속}]
  floor: 층
  score: 점수
  record: 최고 기록
  why: 들킨 이유
  ago: "%.1f초 전"
  causes:
    ping: "%s칸 거리에서 음파를 듣고 그 자리로 달려왔습니다."
    noise: "%s칸 거리에서 소리를 듣고 그 자리로 달려왔습니다."
    glare: 손전등을 너무 오래 비춰서 달려왔습니다.
    hit: 공격을 받고 달려왔습니다.
    near: "벽 없이 %s칸 안에 있었습니다."
    caught: 붙잡혔습니다.
enemies: "남은 적 %s"
items: {coin: 동전, key: 열쇠, seal: 인장}
weapons: {throw: 쿠나이, spread: 부채 바늘, fire_bomb: 화염탄, bow: 장궁}
maps: {rooftops: 지붕 위, shrine: 신사, pagodas: 쌍탑, grotto: 동굴, ferry: 나루터, courtyard: 안뜰}
difficulties: {easy: 쉬움, normal: 보통, hard: 어려움}
bosses: {master: 두령}
trials:
  title: 고스트와 도전
  ghosts: 고스트
  hardcore: 하드코어
  assist: 어시스트
  tension_bar: 장력 막대
  warning_tone: 경고음
  notes:
    ghosts: 가장 빨랐던 기록을 함께 보여 줍니다.
    hardcore: 체크포인트 없이 한 번에 도전하며 기록은 따로 남습니다. 다음 시작부터 적용됩니다.
    assist: 게임이 0.75배 속도로 진행되고 기록에 표시됩니다. 다음 시작부터 적용됩니다.
    warning_tone: 줄이 끊어지기 직전에 울립니다.
photo:
  title: 사진
  card: 카드 저장
  saved: "%s에 저장했습니다"
  failed: 사진을 저장하지 못했습니다.
  hints: [{does: 끌어서 이동}, {does: 확대·축소}, {does: 저장}, {does: 뒤로}]
tether:
  tension: 장력
  sync: 싱크
  resonance: 공명
  cores: {ember: 엠버, azure: 애저}
  hints: [{does: 이동}, {does: 점프}, {does: 고정}, {does: 당기기}]
  solo_hints: [{does: 바꾸기}, {does: 누른 채 둘 다}]
  players: 플레이어
  teams: {duo: 둘이서, swap: 교대, solo: 혼자서}
  about_players: 교대는 체크포인트마다 코어를 맞바꿉니다. 혼자서는 두 코어를 번갈아 조작합니다.
  next: 다음 스테이지
  stages: 스테이지와 플레이어
  mishaps: 끊어짐과 추락
  report: 장력 막대와 끊어짐
  with_bar: 막대가 있을 때
  without_bar: 없을 때
  rate: "끊어짐 %d / 시도 %d, %.0f%%"
  too_few: 막대를 켜고 다섯 번, 끄고 다섯 번 해 보면 조언해 드립니다. 횟수는 이 컴퓨터에만 남습니다.
  advice: 비율 차이가 10%p를 넘습니다. 경고음을 켜 보세요.
  no_advice: 비율이 비슷하므로 경고음은 필요하지 않습니다.
script_error: 스크립트가 멈췄습니다
refused: 불러오지 못했습니다. 마지막 정상 버전이 계속 실행됩니다
more_errors: 그 밖에 %d개
clock:
  away: 돌아오실 때까지 멈춰 있습니다
  tick: 틱 %d
  frozen: [{does: 계속}, {does: 한 틱}]
  speed: 속도 %g배
replay:
  time: 리플레이 %.1f / %.1f초
  seeking: "%.1f초 지점으로 이동 중"
  hints: [{does: 탐색}, {does: 멈춤}, {does: 이유 보기}]
  differs: "%.2f초부터 기록과 다릅니다"
teaching_hints: [{does: 상태 선택}, {does: 느리게}]
console: "실행 중인 게임에 Lua를 입력합니다. 예: world.spawn('crow', world.player()). Esc로 닫습니다."
inspector: {health: 체력, place: 위치, velocity: 속도, state: 상태, order: 명령, tasks: 태스크, events: 최근}
profile: {title: 프레임당 시간, game: 게임, view: 화면, columns: "횟수      ms", total: 합계}
legend: {route: 경로, arc: 점프 궤적, linecast: 라인캐스트, normal: 착지 법선, slow: 감속 범위, stop: 정지 범위, skill: 재사용 대기}
labels: {leftx: 스틱, lefty: 스틱, -leftx: 스틱 ←, +leftx: 스틱 →, -lefty: 스틱 ↑, +lefty: 스틱 ↓, dpleft: 패드 ←, dpright: 패드 →, dpup: 패드 ↑, dpdown: 패드 ↓,
         Mouse Left: 왼쪽 클릭, Mouse Middle: 가운데 클릭, Mouse Right: 오른쪽 클릭, Mouse 4: 마우스 4, Mouse 5: 마우스 5, Wheel Up: 휠 ↑, Wheel Down: 휠 ↓}
phrases:
  Tether: 테더
  First Spark: 첫 불꽃
  In Step: 발맞추기
  Plumb Line: 다림줄
  The Sling: 새총
  Pendulum: 진자
  The Saddle: 안장
  Ascent: 오르막
  Heart of the Vault: 금고의 심장
  Stand on both sides of the knot and pull. A taut rope cuts it.: 매듭 양쪽에 서서 당기세요. 팽팽한 줄이 매듭을 자릅니다.
  Run and jump together to raise SYNC.: 함께 달리고 뛰면 싱크가 오릅니다.
  One anchors and the other drops. Pull and jump to come back up.: 하나는 고정하고 하나는 내려가세요. 당기고 뛰어서 올라옵니다.
  Anchor high and low and pull. Then the low one jumps. Let go as it passes.: 위아래에 고정하고 당긴 뒤 아래쪽이 뛰세요. 지나갈 때 놓으세요.
  Anchor in a ring and let the other swing.: 고리에 고정하고 짝을 그네 태우세요.
  The rope catches on corners. Hang on both sides and pull.: 줄은 모서리에 걸립니다. 양쪽에 매달려 당기세요.
  Take turns from ring to ring.: 고리에서 고리로 번갈아 오르세요.
  All of it at once.: 배운 것을 모두 쓰세요.
  Echo: 메아리
  The duel: 결투
  The night hunt: 밤 사냥
  Wings in the dark: 어둠 속의 날개
  Two at once: 둘을 한꺼번에
  Three at once: 셋을 한꺼번에
  Your shadow: 나의 그림자
