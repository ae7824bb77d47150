<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-modescope-library">
    <comment>Modescope library</comment>
    <comment xml:lang="de">Modescope-Bibliothek</comment>
    <comment xml:lang="zh_CN">Modescope 参考库</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="modescope"/>
    <glob pattern="*.mslib"/>
  </mime-type>
  <mime-type type="application/x-modescope-project">
    <comment>Modescope project</comment>
    <comment xml:lang="de">Modescope-Projekt</comment>
    <comment xml:lang="zh_CN">Modescope 项目</comment>
    <sub-class-of type="application/json"/>
    <icon name="modescope"/>
    <glob pattern="*.msproj"/>
  </mime-type>
</mime-info>
