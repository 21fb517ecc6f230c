<?xml version="1.0" encoding="UTF-8"?>
<!-- The kit: what build.sh runs, and with the docs what archives.xml packs. -->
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
      <source>src/main/kit/gallop.cmd</source>
      <outputDirectory>bin</outputDirectory>
      <lineEnding>crlf</lineEnding>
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
    <!-- For an IDE, under the paths that the docs link to. -->
    <fileSet>
      <directory>../../library</directory>
      <outputDirectory>library</outputDirectory>
      <includes>
        <include>src/main/java/*.java</include>
        <include>examples/*.java</include>
      </includes>
    </fileSet>
  </fileSets>
  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
    </dependencySet>
  </dependencySets>
</assembly>
