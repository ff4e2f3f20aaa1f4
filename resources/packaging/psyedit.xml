<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-psychonauts-scene">
    <comment>Psychonauts scene</comment>
    <comment xml:lang="fr">scène Psychonauts</comment>
    <icon name="psyedit"/>
    <glob pattern="*.plb"/>
    <magic><match type="string" offset="0" value="CYSP"/></magic>
  </mime-type>
  <mime-type type="application/x-psychonauts-pack">
    <comment>Psychonauts level pack</comment>
    <comment xml:lang="fr">paquet de niveau Psychonauts</comment>
    <icon name="psyedit"/>
    <glob pattern="*.ppf"/>
    <magic><match type="string" offset="0" value="PPAK"/></magic>
  </mime-type>
</mime-info>
