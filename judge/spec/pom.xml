<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>gallop</groupId>
    <artifactId>gallop-judge</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>gallop-spec</artifactId>
  <description>The language that describes an input, and its drafts from statements</description>

  <dependencies>
    <dependency>
      <groupId>gallop</groupId>
      <artifactId>gallop-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jsoup</groupId>
      <artifactId>jsoup</artifactId>
      <version>1.24.1</version>
    </dependency>
    <dependency>
      <groupId>gallop</groupId>
      <artifactId>gallop-core</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
