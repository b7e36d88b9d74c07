<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.wuzi.Wuzi</id>
  <name>Wuzi</name>
  <name xml:lang="zh_CN">五子</name>
  <summary>Gomoku, Renju and Watermelon Chess</summary>
  <summary xml:lang="zh_CN">五子棋、连珠与西瓜棋</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Wuzi authors</developer_name>
  <description>
    <p>Play the computer or a friend, at one screen or over the network. The computer has eight skills, from one for a small child to one for a master.</p>
    <p xml:lang="zh_CN">可以和电脑下，也可以和朋友同屏或联网对弈。电脑分八级，从陪小朋友玩到与高手过招。</p>
    <p>A coach reviews each game and says why a mistake was one. There are lessons, puzzles and statistics for every player.</p>
    <p xml:lang="zh_CN">教练会为每盘棋复盘，说明失误错在哪里。还有入门课程、习题和每位棋手的战绩。</p>
  </description>
  <launchable type="desktop-id">wuzi.desktop</launchable>
  <provides>
    <binary>wuzi</binary>
    <binary>wuzi-cli</binary>
    <binary>pbrain-wuzi</binary>
    <mediatype>application/x-wuzi</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
