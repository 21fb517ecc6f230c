<?xml version="1.0" encoding="UTF-8"?>
<!-- What users install. Both archives hold the same files. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archives</id>
  <formats>
    <format>tar.gz</format>
    <format>zip</format>
  </formats>
  <files>
    <file>
      <source>src/main/kit/gallop</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>../../README.md</source>
    </file>
    <file>
      <source>../../CHANGELOG.md</source>
    </file>
  </files>
  <fileSets>
    <fileSet>
      <directory>../${output.folder}/kit</directory>
      <outputDirectory/>
      <excludes>
        <exclude>bin/gallop</exclude>
      </excludes>
    </fileSet>
    <fileSet>
      <directory>../../docs</directory>
      <outputDirectory>docs</outputDirectory>
    </fileSet>
  </fileSets>
</assembly>
