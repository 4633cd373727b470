<?xml version="1.0" encoding="UTF-8"?>
<!-- The classes that tobi.tiled-project offers for objects and tiles. Tiled does not save a value that was left
     at its default, so each default here is the one in content/markings.yaml. -->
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
</objecttypes>
