<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-wuzi">
    <comment>Wuzi game</comment>
    <comment xml:lang="zh_CN">五子棋谱</comment>
    <sub-class-of type="text/plain"/>
    <icon name="wuzi"/>
    <glob pattern="*.wuzi"/>
    <glob pattern="*.wzq"/>
  </mime-type>
  <mime-type type="application/x-piskvork">
    <comment>Piskvork game</comment>
    <comment xml:lang="zh_CN">Piskvork 棋谱</comment>
    <icon name="wuzi"/>
    <glob pattern="*.psq"/>
  </mime-type>
  <mime-type type="application/x-renjunet">
    <comment>RenjuNet database</comment>
    <comment xml:lang="zh_CN">RenjuNet 棋谱库</comment>
    <icon name="wuzi"/>
    <glob pattern="*.rif"/>
  </mime-type>
  <mime-type type="application/x-renlib">
    <comment>RenLib library</comment>
    <comment xml:lang="zh_CN">RenLib 棋谱库</comment>
    <icon name="wuzi"/>
    <magic><match type="string" offset="0" value="\377RenLib\377"/></magic>
  </mime-type>
</mime-info>
