<?xml version="1.0" encoding="UTF-8"?>
<!-- The classes that tobi.tiled-project offers for objects and tiles. Tiled does not save a value that was left
     at its default, so each default here is the one in content/. -->
<objecttypes>
 <objecttype name="player" color="#40c0ff"/>
 <objecttype name="enemy" color="#ff4040">
  <property name="kind" type="string"/>
 </objecttype>
 <objecttype name="crate" color="#c08040"/>
 <objecttype name="solid" color="#a0a0a0"/>
 <objecttype name="one_way" color="#e0d080"/>
 <objecttype name="ladder" color="#e0a030"/>
 <objecttype name="hazard" color="#ff00a0"/>
 <objecttype name="spring" color="#40e080"/>
 <objecttype name="breakable" color="#b07060"/>
 <objecttype name="closed_door" color="#8060ff"/>
 <objecttype name="forbidden" color="#800000"/>
 <objecttype name="costly" color="#808000">
  <property name="route_cost" type="int" default="20"/>
 </objecttype>
 <objecttype name="moving_platform" color="#00c0c0">
  <property name="move_x" type="float" default="0"/>
  <property name="move_y" type="float" default="0"/>
  <property name="speed" type="float" default="3"/>
  <property name="wait" type="float" default="0.5"/>
 </objecttype>
 <objecttype name="exit" color="#7dffc0">
  <property name="to" type="string"/>
  <property name="at" type="string"/>
  <property name="needs" type="string"/>
 </objecttype>
 <objecttype name="door" color="#7cc8ff">
  <property name="to" type="string"/>
  <property name="at" type="string"/>
  <property name="needs" type="string"/>
 </objecttype>
 <objecttype name="coin" color="#ffd166"/>
 <objecttype name="key" color="#9fe8ff">
  <property name="gives" type="string" default="key"/>
 </objecttype>
 <objecttype name="heart" color="#ff6b8b">
  <property name="heal" type="float" default="25"/>
 </objecttype>
 <objecttype name="checkpoint" color="#ffb347"/>
 <objecttype name="post" color="#ff8080"/>
 <objecttype name="sign" color="#eaf6ff">
  <property name="says" type="string"/>
 </objecttype>
 <objecttype name="weapon" color="#6ff3ff">
  <property name="skill" type="string"/>
 </objecttype>
 <objecttype name="trigger" color="#ff80ff">
  <property name="opens" type="string"/>
  <property name="closes" type="string"/>
  <property name="needs" type="string"/>
  <property name="title" type="string"/>
 </objecttype>
 <objecttype name="encounter" color="#ff6030">
  <property name="encounter" type="string" default="duel"/>
  <property name="closes" type="string"/>
  <property name="opens" type="string"/>
 </objecttype>
</objecttypes>
