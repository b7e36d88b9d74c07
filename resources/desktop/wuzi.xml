<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-wuzi">
    <comment>Wuzi game</comment>
    <comment xml:lang="zh_CN">五子棋谱</comment>
    <sub-class-of type="text/plain"/>
    <icon name="wuzi"/>
    <glob pattern="*.wuzi"/>
  </mime-type>
</mime-info>
