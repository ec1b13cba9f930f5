<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-chaophone">
    <comment>Chaophone session</comment>
    <comment xml:lang="de">Chaophone-Sitzung</comment>
    <comment xml:lang="es">Sesión de Chaophone</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.chaophone.Chaophone"/>
    <glob pattern="*.chaophone"/>
  </mime-type>
  <mime-type type="text/x-chaophone-equations">
    <comment>Equations for Chaophone</comment>
    <comment xml:lang="de">Gleichungen für Chaophone</comment>
    <comment xml:lang="es">Ecuaciones para Chaophone</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.chaophone.Chaophone"/>
    <glob pattern="*.eqs"/>
  </mime-type>
</mime-info>
