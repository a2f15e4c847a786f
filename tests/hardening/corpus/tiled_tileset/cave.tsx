<tileset  name="Cave" tilewidth="8" tileheight="8" tilecount="8" columns="4">
 <image source="cave.png" width="32" height="16"/>
 <tile id="0" type="StoneWall"/><tile id="1" class="floor"/><tile id="2" type="Box"/>
</tileset>
