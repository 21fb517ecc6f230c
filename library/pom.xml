<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>gallop</groupId>
    <artifactId>gallop-parent</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>gallop-library</artifactId>
  <name>Gallop library</name>

  <properties>
    <output.folder>target</output.folder>
    <maven.compiler.release>8</maven.compiler.release>
    <maven.compiler.testRelease>17</maven.compiler.testRelease>
    <!-- These classes are copied into Main.java, which has no package. -->
    <error-prone.options>-Xep:DefaultPackage:OFF</error-prone.options>
  </properties>
</project>
