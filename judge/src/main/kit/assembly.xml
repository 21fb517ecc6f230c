<?xml version="1.0" encoding="UTF-8"?>
<!-- The kit: what build.sh runs, and what './build.sh package' puts in the archive. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>kit</id>
  <formats>
    <format>dir</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <files>
    <file>
      <source>src/main/kit/gallop</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>${project.build.directory}/gallop.jar</source>
      <outputDirectory>lib</outputDirectory>
    </file>
  </files>
  <fileSets>
    <fileSet>
      <directory>src/main/kit/warm-up</directory>
      <outputDirectory>lib/warm-up</outputDirectory>
    </fileSet>
  </fileSets>
  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
    </dependencySet>
  </dependencySets>
</assembly>
