<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.modescope.Modescope</id>
  <name>Modescope</name>
  <summary>Diagnose rotating machines from their vibration</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Modescope tells you what is wrong with a rotating machine from a vibration recording, given as little as one
      example of each condition. With none, it finds bearing faults from the speed and the bearing alone.
    </p>
    <p>It shows modes, spectra and trends, and writes figures for papers and reports for customers.</p>
  </description>
  <launchable type="desktop-id">modescope.desktop</launchable>
  <provides>
    <binary>modescope</binary>
    <binary>modescope-cli</binary>
    <mediatype>application/x-modescope-library</mediatype>
    <mediatype>application/x-modescope-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
