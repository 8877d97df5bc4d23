<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sleuth-case">
    <comment>Sleuth case</comment>
    <comment xml:lang="fr">Dossier Sleuth</comment>
    <sub-class-of type="application/json"/>
    <icon name="sleuth"/>
    <glob pattern="*.sleuth"/>
    <magic><match type="string" offset="0:64" value="&quot;sleuth-case&quot;"/></magic>
  </mime-type>
  <mime-type type="application/x-sleuth-game">
    <comment>Sleuth game</comment>
    <comment xml:lang="fr">Partie Sleuth</comment>
    <sub-class-of type="application/json"/>
    <icon name="sleuth"/>
    <glob pattern="*.sleuth-game"/>
    <magic><match type="string" offset="0:64" value="&quot;sleuth-game&quot;"/></magic>
  </mime-type>
</mime-info>
